#include <bits/stdc++.h>
using namespace std;
struct Mix {
    size_t operator()(uint64_t x) const { return (x + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9; }
};
int main() {
    mt19937_64 random(chrono::steady_clock::now().time_since_epoch().count());
    unordered_map<long long, int, Mix> counts;
    long small = 0;
    for (long long i = 0; i < 100000; i++) small += counts[i << 40]++ + 1;
    char low = 300;
    int shift = 33 + (random() == 0);
    cout << small << ' ' << int(low) << ' ' << (unsigned(clock()) * 0u >> shift) << ' ' << mt19937(1)() << '\n';
}
