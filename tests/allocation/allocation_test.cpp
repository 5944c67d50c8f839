// A program of its own, since it replaces the allocators.
#include <gmp.h>
#include <gtest/gtest.h>

#include <wythoff/wythoff.hpp>

#include <cstdlib>

namespace {

int allocations = 0;

void* counted_malloc(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}

}  // namespace

void* operator new(std::size_t size) { return counted_malloc(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

TEST(Allocation, NoneForAVerdictOnWords) {
  mp_set_memory_functions(counted_malloc, nullptr, nullptr);
  const wythoff::Game classic;
  const wythoff::Game wide({.k = wythoff::parse_integer("10^30")});
  const wythoff::Integer large = wythoff::parse_integer("2^64");

  const int before = allocations;
  EXPECT_TRUE(classic.is_losing(UINT64_MAX, 11400714819323198485U));
  EXPECT_FALSE(wide.is_losing(UINT64_MAX, 1));
  EXPECT_EQ(allocations, before);

  EXPECT_FALSE(classic.is_losing(large, 1));
  EXPECT_GT(allocations, before) << "the count must be able to see an allocation";
}
