#include <bits/stdc++.h>
using namespace std;
int main() {
    long long wide = (long long)getchar() << 40;
    long copy = wide;
    cout << copy;
}
