// What contest programs take from GCC's <algorithm>. Every program gets it.
#pragma once
namespace std {
template <class T> constexpr T __gcd(T a, T b) {
  while (b != 0) {
    T rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
}
