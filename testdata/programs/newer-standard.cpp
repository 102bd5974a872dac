#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<int> v{3, 1, 2};
    ranges::sort(v);
    set<int> seen(v.begin(), v.end());
    for (int x : v | views::reverse) cout << x << seen.contains(x + 1) << ssize(v) << popcount(7u) << '\n';
}
