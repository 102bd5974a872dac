#include <bits/stdc++.h>
using namespace std;
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    if (ifstream("local.in")) return 3;
    ifstream in("/dev/stdin");
    cout << in.rdbuf();
}
