#include <bits/stdc++.h>
using namespace std;
int main() {
    cin.tie(0)->sync_with_stdio(0);
    string word;
    cin >> word;
    puts("from stdio");
    cout << word << ' ' << getchar() << '\n';
    while (cin >> word) cout << word << '\n';
}
