#include <bits/stdc++.h>
using namespace std;
int main() {
    cout << "before" << endl;
    assert(getchar() == EOF);
}
