#pragma once

/// Marks a class or function whose code is in the library. The shared library exports only these.
#if defined(__GNUC__) && !defined(_WIN32)
#define WYTHOFF_API __attribute__((visibility("default")))
#else
#define WYTHOFF_API
#endif
