// Each thread reads a block and answers the whole lines in its middle, on the guess that they are
// ordinary rows. Whoever finishes the block whose turn it is commits it: the lines across its
// edges go to the true parser, and so does all of it if the guess was wrong or met an error.
#include "batch/read_ahead.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "batch/read_buffer.hpp"

namespace wythoff {
namespace {

/// A block whose answers pass this waits for its turn, when they can stream out.
constexpr std::size_t max_answer_bytes = std::size_t{512} * 1024;

/// Ends work on a block whose result is not wanted.
struct Abandoned {};

struct Block {
  explicit Block(std::size_t size) : buffer(size) { answers.reserve(max_answer_bytes); }

  ReadBuffer buffer;
  std::uint64_t number = 0;
  std::string_view bytes;
  std::exception_ptr read_error;
  bool is_last = false;

  /// The part of `bytes` that has been answered, if any.
  std::string_view middle;
  std::string answers;
  std::uint64_t lines = 0;
  std::uint64_t cases = 0;
};

std::string_view whole_lines_inside(std::string_view bytes) {
  const std::size_t first = bytes.find('\n');
  if (first == std::string_view::npos) return {};
  return bytes.substr(first + 1, bytes.rfind('\n') - first);
}

class Crew {
 public:
  Crew(Source& source, const Job& job, const Parser& model, InOrder& in_order, unsigned threads)
      : source_(source),
        file_offset_(source.skip_rest_of_file()),
        job_(job),
        model_(model),
        in_order_(in_order),
        finished_(2 * threads) {
    while (blocks_.size() < finished_.size()) blocks_.emplace_back(job.block_bytes);
    for (Block& block : blocks_) free_.push_back(&block);
    job_.answer = [this, answer = job.answer](const Game& game, const Case& found, Output& out) {
      if (is_over_) throw Abandoned();
      answer(game, found, out);
    };
  }

  void work() noexcept {
    try {
      Answerer answerer(job_);
      while (Block* block = read_block()) {
        answer_middle(*block, answerer);
        hand_in(*block);
      }
    } catch (...) {
      end(std::current_exception());
    }
  }

  /// For when all threads have returned from `work`.
  void rethrow_error() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  Block* claim_block() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_over_ || !free_.empty(); });
    if (is_over_) return nullptr;
    Block* block = free_.back();  // the one most likely in this core's cache
    free_.pop_back();
    block->number = claimed_++;
    return block;
  }

  Block* read_block() {
    std::unique_lock stream_lock(stream_mutex_, std::defer_lock);
    if (!file_offset_) stream_lock.lock();
    Block* block = is_read_ ? nullptr : claim_block();
    if (block == nullptr) return nullptr;
    const std::span<char> buffer = block->buffer.bytes();
    try {
      if (file_offset_) {
        block->bytes = source_.read_at(*file_offset_ + block->number * buffer.size(), buffer);
        block->is_last = block->bytes.size() < buffer.size();
      } else {
        block->bytes = source_.read(buffer, [&] { catch_up_with(*block); });
        block->is_last = block->bytes.empty();
      }
    } catch (...) {
      block->bytes = {};
      block->read_error = std::current_exception();
      block->is_last = true;
    }
    if (block->is_last) is_read_ = true;
    return block;
  }

  /// The writer may be waiting for our answers, or for our error, before it writes more.
  void catch_up_with(const Block& block) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_over_ || committed_ == block.number; });
    if (is_over_) throw Abandoned();
    in_order_.out.flush();
  }

  void answer_middle(Block& block, Answerer& answerer) const {
    block.middle = whole_lines_inside(block.bytes);
    block.answers.clear();
    try {
      Output out([&](std::string_view answers) {
        if (block.answers.size() + answers.size() > max_answer_bytes) throw Abandoned();
        block.answers += answers;
      });
      const std::unique_ptr<Parser> parser = model_.clone();
      answerer.answer(*parser, block.middle, out);
      out.flush();
      block.lines = parser->place().line - model_.place().line;
      block.cases = parser->cases() - model_.cases();
      if (!parser->is_between_rows()) block.middle = {};
    } catch (...) {
      block.middle = {};  // in its turn the error comes again, at its true place
    }
  }

  void hand_in(Block& block) {
    std::unique_lock lock(mutex_);
    finished_[block.number % finished_.size()] = &block;
    // Taking a block from its slot keeps the other threads out until `committed_` moves on.
    while (Block* next = std::exchange(finished_[committed_ % finished_.size()], nullptr)) {
      if (is_over_) return;
      lock.unlock();
      commit(*next);
      lock.lock();
      if (next->is_last || in_order_.parser.has_stopped()) is_over_ = true;
      ++committed_;
      free_.push_back(next);
      changed_.notify_all();
    }
  }

  void commit(const Block& block) {
    if (block.read_error) std::rethrow_exception(block.read_error);
    std::string_view rest = block.bytes;
    if (!block.middle.empty()) {
      const std::string_view head(rest.data(), block.middle.data());
      in_order_.splicer.feed(head);
      rest.remove_prefix(head.size());
      Parser& parser = in_order_.parser;
      if (parser.is_between_rows() && block.cases <= parser.cases_left()) {
        parser.skip(block.middle, block.lines, block.cases);
        in_order_.out.print(block.answers);
        rest.remove_prefix(block.middle.size());
      }
    }
    in_order_.splicer.feed(rest);
  }

  void end(const std::exception_ptr& error) {
    const std::lock_guard lock(mutex_);
    if (!is_over_) error_ = error;
    is_over_ = true;
    changed_.notify_all();
  }

  Source& source_;
  /// Set for a regular file, which the threads read side by side.
  std::optional<std::uint64_t> file_offset_;
  Job job_;
  const Parser& model_;
  InOrder& in_order_;
  std::vector<Block> blocks_;

  std::mutex stream_mutex_;  // held from claiming a block of a pipe until it is read
  std::atomic<bool> is_read_ = false;
  std::atomic<bool> is_over_ = false;

  std::mutex mutex_;  // for all below, and for setting `is_over_`
  std::condition_variable changed_;
  std::vector<Block*> free_;
  std::vector<Block*> finished_;  // by number, as a ring
  std::uint64_t claimed_ = 0;
  std::uint64_t committed_ = 0;
  std::exception_ptr error_;
};

}  // namespace

void read_ahead(Source& source, const Job& job, const Parser& model, InOrder& in_order,
                unsigned threads) {
  Crew crew(source, job, model, in_order, threads);
  {
    std::vector<std::jthread> others;
    try {
      while (others.size() + 1 < threads) others.emplace_back([&] { crew.work(); });
    } catch (const std::system_error&) {  // the threads that did start share the work
    }
    crew.work();
  }
  crew.rethrow_error();
}

}  // namespace wythoff
