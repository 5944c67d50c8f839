// On a Mac, uint64_t is `unsigned long long` and size_t is `unsigned long`, so code that takes them
// for one type does not compile there. The preset libcxx puts this before each file, to do the
// same.
#pragma once
#pragma GCC system_header

// libc++ has compiled code for these with the real types, so they come first.
#include <charconv>
#include <cstdint>

using apple_int64_t = long long;
using apple_uint64_t = unsigned long long;
namespace std {
using ::apple_int64_t;
using ::apple_uint64_t;
}  // namespace std
#define int64_t apple_int64_t
#define uint64_t apple_uint64_t

#undef __INT64_C
#undef __UINT64_C
#define __INT64_C(digits) digits##LL
#define __UINT64_C(digits) digits##ULL
