// Each kernel's loops on text, against the same done a byte at a time.
#include <random>
#include <string>
#include <utility>
#include <vector>

#include "support/kernels.hpp"

namespace wythoff {
namespace {

template <class Test>
std::vector<std::uint64_t> masks_by_bytes(std::string_view text, Test is_marked) {
  std::vector<std::uint64_t> masks(text.size() / 64);
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (is_marked(static_cast<unsigned char>(text[i]))) masks[i / 64] |= std::uint64_t{1} << i % 64;
  }
  return masks;
}

WYTHOFF_KERNEL_SUITE(KernelText);

TEST_P(KernelText, MarksEveryByteAtEveryOffsetOfAMask) {
  std::string text;
  for (int i = 0; i < 256 * 64; ++i) text += static_cast<char>(i / 64 + i % 64 * 11);
  std::vector<std::uint64_t> masks(256);
  for (const auto& bytes : {std::pair{0x0a, 0x0a}, {0x20, 0x0a}, {0x00, 0xff}, {0x80, 0x80}}) {
    kernel().find_bytes(text.data(), static_cast<char>(bytes.first),
                        static_cast<char>(bytes.second), masks);
    EXPECT_EQ(masks,
              masks_by_bytes(text, [&](int c) { return c == bytes.first || c == bytes.second; }));
  }
  kernel().find_unprintable(text.data(), masks);
  EXPECT_EQ(masks, masks_by_bytes(text, [](int c) { return c <= ' ' || c >= 0x80; }));
}

TEST_P(KernelText, ListsTheBitsOfSparseAndCrowdedMasks) {
  std::mt19937_64 random(64);
  // Every choice of empty bytes, each before a mask with any one byte.
  std::vector<std::uint64_t> masks;
  for (std::uint64_t byte = 0; byte < 256; ++byte) {
    std::uint64_t sparse = 0;
    for (int i = 0; i < 8; ++i) sparse |= (byte >> i & 1) << (8 * i + random() % 8);
    masks.push_back(sparse);
    if (byte % 2 == 0) masks.push_back(random() % 4 == 0 ? UINT64_MAX : byte << random() % 8 * 8);
  }
  // A kernel may choose its method by the first few masks.
  for (const std::uint64_t first : {std::uint64_t{0}, UINT64_MAX}) {
    masks.insert(masks.begin(), 8, first);
    std::vector<Offset> wanted;
    for (std::size_t i = 0; i < 64 * masks.size(); ++i) {
      if ((masks[i / 64] >> i % 64 & 1) != 0) wanted.push_back(static_cast<Offset>(i + 1));
    }
    std::vector<Offset> given(wanted.size() + spare_offsets);
    given.resize(kernel().list_bits(masks, 1, given.data()));
    EXPECT_EQ(given, wanted);
  }
}

/// Nine cells, so that a kernel has whole vectors of rows and one row more.
class SampleColumn {
 public:
  static constexpr std::size_t rows = 9;

  SampleColumn(int digits, std::string_view trail) : digits_(digits), trail_(trail) {
    std::mt19937_64 random(digits);
    for (std::size_t row = 0; row < rows; ++row) {
      std::string number = digits == NumberColumn::max_digits ? "17" : "";
      while (std::ssize(number) < digits) number += static_cast<char>('0' + random() % 10);
      numbers.push_back(std::stoull(number));
      text.append("(").append(number).append(trail);
      edges.push_back(static_cast<Offset>(text.size()));
    }
  }

  [[nodiscard]] std::vector<std::uint64_t> read(const Kernel& kernel) const {
    std::vector<std::uint64_t> values(rows);
    values.resize(kernel.read_numbers(
        {text.data(), edges.data(), &edges[1], 1, rows, 1, trail_, digits_}, values.data()));
    return values;
  }

  std::string text = std::string(NumberColumn::look_behind, '9');
  std::vector<Offset> edges{NumberColumn::look_behind};
  std::vector<std::uint64_t> numbers;

 private:
  int digits_;
  std::string_view trail_;
};

TEST_P(KernelText, ReadsNumbersUpToAWrongByteAtAnyPlace) {
  for (int digits = 1; digits <= NumberColumn::max_digits; ++digits) {
    for (const std::string_view trail : {"", "\n", ".0\r\n", ".000000,"}) {
      SampleColumn column(digits, trail);
      ASSERT_EQ(column.read(kernel()), column.numbers) << column.text;
      for (std::size_t row = 0; row < SampleColumn::rows; ++row) {
        const std::vector before(column.numbers.data(), column.numbers.data() + row);
        for (int at = column.edges[row] + 1; at < column.edges[row + 1]; ++at) {
          const char right = std::exchange(column.text[at], "/:\xb5"[(row + at) % 3]);
          ASSERT_EQ(column.read(kernel()), before) << column.text;
          column.text[at] = right;
        }
      }
    }
  }
}

}  // namespace
}  // namespace wythoff
