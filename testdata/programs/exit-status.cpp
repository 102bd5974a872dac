#include <bits/stdc++.h>
using namespace std;
int main() {
    cout << "partial" << endl;
    return 259;
}
