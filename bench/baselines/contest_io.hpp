// Input and output as a fast contest solution does them.
#pragma once

#include <charconv>
#include <cstdint>
#include <cstdio>

class ContestIo {
 public:
  explicit ContestIo(const char* path) : file_(std::fopen(path, "rb")) {}
  ContestIo(const ContestIo&) = delete;
  ContestIo& operator=(const ContestIo&) = delete;
  ~ContestIo() { flush(); }

  bool read(std::int64_t& number) {
    int c = next();
    while (c != EOF && c < '0') c = next();
    if (c == EOF) return false;
    std::int64_t value = 0;
    for (; c >= '0'; c = next()) value = value * 10 + (c - '0');
    number = value;
    return true;
  }

  void write(bool winning) {
    if (written_ + 2 > size) flush();
    output_[written_] = winning ? '1' : '0';
    output_[written_ + 1] = '\n';
    written_ += 2;
  }

  /// Takes a few numbers and characters.
  template <class... Parts>
  void print(Parts... parts) {
    if (written_ + 100 > size) flush();
    char* at = output_ + written_;
    ((at = put(at, parts)), ...);
    written_ = at - output_;
  }

 private:
  static constexpr std::size_t size = 1 << 16;

  static char* put(char* at, std::int64_t number) { return std::to_chars(at, at + 20, number).ptr; }
  static char* put(char* at, char c) {
    *at = c;
    return at + 1;
  }

  int next() {
    if (at_ == end_) {
      at_ = input_;
      end_ = input_ + std::fread(input_, 1, size, file_);
      if (at_ == end_) return EOF;
    }
    return *at_++;
  }

  void flush() {
    std::fwrite(output_, 1, written_, stdout);
    written_ = 0;
  }

  static inline unsigned char input_[size];
  static inline char output_[size];
  std::FILE* file_;
  const unsigned char* at_ = input_;
  const unsigned char* end_ = input_;
  std::size_t written_ = 0;
};
