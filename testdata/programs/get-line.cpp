#include <bits/stdc++.h>
using namespace std;
int main() {
    string first, line;
    cin >> first;
    cin.ignore();
    while (getline(cin, line)) cout << '[' << line << ']' << endl;
    cout << cin.eof() << first << "\n";
}
