#include <bits/stdc++.h>
using namespace std;
int main() {
    volatile int none = 0;
    cout << getchar() / none;
}
