#include <cstdio>
#include <iostream>
using namespace std;
int queue[9], stack[9], vector;
int main() {
    cin >> queue[0] >> stack[0];
    printf("%d\n", queue[0] + stack[0] + vector);
}
