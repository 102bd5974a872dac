#include <bits/stdc++.h>
using namespace std;
int seen[50000];
int walk(int at) {
    if (at == 50000) return 0;
    int rest = walk(at + 1);
    return seen[at] = rest * 3 % 1000 + seen[rest];
}
int main() { cout << walk(getchar()); }
