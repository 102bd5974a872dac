#include <bits/stdc++.h>
using namespace std;
int main() {
    printf("kept\n");
    fflush(stdout);
    printf("lost\n");
    _Exit(0);
}
