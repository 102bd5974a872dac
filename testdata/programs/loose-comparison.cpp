#include <bits/stdc++.h>
using namespace std;
struct Año {
    uint días;
    bool operator<(const Año &other) { return días < other.días; }
} años[3] = {{3}, {1}, {2}};
int 距离[5000];
int main() {
    sort(años, años + 3);
    cout << años[0].días << max_element(años, años + 3)->días << ++距离[getchar()] << '\n';
}
