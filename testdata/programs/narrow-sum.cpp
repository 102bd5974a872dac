#include <bits/stdc++.h>
using namespace std;
int main() {
    long total = 2000000000;
    total += getchar() * 10000000L;
    cout << total;
}
