#include <bits/stdc++.h>
using namespace std;
#define int long long
signed main() {
    vector<int> v{3, 1, 2};
    random_shuffle(v.begin(), v.end());
    sort(v.begin(), v.end(), greater<>());
    int n = v.size(), copy[n];
    memset(copy, 0x3f, sizeof copy);
    __int128 wide = (__int128)1 << 100;
    pair<int, int> sizes{v.size(), v.size()};
    cout << __gcd(12LL, 18LL) << ' ' << __lg(1LL << 40) << ' ' << __builtin_popcountll(255) << ' ' << copy[2] << ' '
         << (int)(wide >> 90) << ' ' << sizes.first << ' ' << v[0] << ' ' << M_PI << '\n';
}
