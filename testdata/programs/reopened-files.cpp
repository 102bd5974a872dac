#include <bits/stdc++.h>
using namespace std;
int main() {
    freopen("input.txt", "r", stdin);
    string word;
    cout << bool(cin >> word) << endl;
    freopen("output.txt", "w", stdout);
    cout << "lost" << endl;
}
