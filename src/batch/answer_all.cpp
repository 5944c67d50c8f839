#include "batch/answer_all.hpp"

#include <sys/resource.h>

#include "batch/read_ahead.hpp"
#include "batch/read_buffer.hpp"
#include "core/search_options.hpp"

namespace wythoff {
namespace {

/// Less input than this is done before threads would pay.
constexpr std::size_t blocks_before_threads = 8;

unsigned useful_threads(const Job& job) {
  // A search has its own threads, and must not be started for a line that is never reached.
  if (job.game.method() != Method::formula) return 1;
  rlim_t most = 16;  // bounds the memory, and is past what the memory bus can feed
  // A thread's stack and its malloc arena take address space: leave half of a cap to the numbers.
  constexpr rlim_t thread_space = 80 << 20;
  if (rlimit cap{}; ::getrlimit(RLIMIT_AS, &cap) == 0) {
    most = std::min(most, 1 + cap.rlim_cur / 2 / thread_space);
  }
  return std::min(thread_count(job.threads), static_cast<unsigned>(most));
}

}  // namespace

void answer_all(Source& source, Parser& parser, const Job& job, Output& out) {
  InOrder in_order(parser, job, out);
  const ReadBuffer buffer(job.block_bytes);
  std::uint64_t bytes_read = 0;
  unsigned threads = 0;  // not yet asked
  while (!parser.has_stopped()) {
    const std::string_view bytes = source.read(buffer.bytes(), [&] { out.flush(); });
    if (bytes.empty()) break;
    bytes_read += bytes.size();
    if (threads == 0 && bytes_read >= blocks_before_threads * job.block_bytes) {
      threads = useful_threads(job);
    }

    const std::size_t lines_end = threads > 1 ? bytes.rfind('\n') + 1 : 0;
    in_order.splicer.feed(bytes.substr(0, lines_end));
    const auto model = lines_end > 0 && parser.is_between_rows() ? parser.clone() : nullptr;
    in_order.splicer.feed(bytes.substr(lines_end));
    if (model && !parser.has_stopped()) {
      read_ahead(source, job, *model, in_order, threads);
      break;
    }
  }
  in_order.splicer.finish();
}

}  // namespace wythoff
