// On a Mac, uint64_t is `unsigned long long` and size_t is `unsigned long`, so code that takes them
// for one type does not compile there. The preset libcxx puts this before each file, to do the
// same.
#pragma once
#pragma GCC system_header

#include <stdint.h>

typedef long long apple_int64_t;
typedef unsigned long long apple_uint64_t;
#define int64_t apple_int64_t
#define uint64_t apple_uint64_t

#undef __INT64_C
#undef __UINT64_C
#define __INT64_C(digits) digits##LL
#define __UINT64_C(digits) digits##ULL
