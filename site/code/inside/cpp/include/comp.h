// GCC's sort compares the elements as they are, so an operator< need not be const. This has libc++'s do the same.
#pragma once
#define __less __const_less
#include_next <__algorithm/comp.h>
#undef __less
_LIBCPP_BEGIN_NAMESPACE_STD
template <class _Type = void, class = _Type> struct __less {
  template <class _Left, class _Right> constexpr bool operator()(_Left &&__left, _Right &&__right) const {
    return __left < __right;
  }
};
_LIBCPP_END_NAMESPACE_STD
