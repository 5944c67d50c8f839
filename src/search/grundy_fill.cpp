// Value g in row a needs only value g - 1 in that row, and value g in the rows above. So a band of
// values goes down the rows together, which visits each row's memory once for the whole band, and
// each thread takes the next band and follows the one before it.
#include "search/grundy_fill.hpp"

#include <atomic>
#include <future>
#include <system_error>

#include "search/grundy_layer.hpp"

namespace wythoff {
namespace {

/// A band tells the next one how far it has come after this many rows.
constexpr std::size_t rows_in_stretch = 128;

/// As many values as keep their sieves in a core's own cache.
std::size_t band_width(const GridRules& rules) {
  constexpr std::uint64_t cache_bytes = std::uint64_t{384} * 1024;
  return static_cast<std::size_t>(
      std::clamp<std::uint64_t>(cache_bytes / GrundyLayer::bytes_for(rules), 1, 128));
}

/// Each thread stays a few stretches behind the one before it, so few rows need few threads.
unsigned useful_threads(const GridShape& shape, unsigned threads) {
  return static_cast<unsigned>(
      std::clamp<std::size_t>(shape.rows / (3 * rows_in_stretch), 1, threads));
}

class GridFiller {
 public:
  GridFiller(const Rules& rules, GrundyGrid& grid)
      : rules_(rules, grid.shape()),
        grid_(grid),
        width_(band_width(rules_)),
        rows_done_((grid.shape().value_bound() + width_ - 1) / width_) {
    rows_.reserve(grid.shape().rows);
    for (std::size_t a = 0; a < grid.shape().rows; ++a) {
      rows_.push_back({a, a, Marks(grid.shape().columns - a / 64 * 64)});
    }
  }

  /// Fills bands until none is left. If one thread throws, the others return.
  void work(const ProgressReport& report) {
    try {
      std::vector<GrundyLayer> layers(width_, GrundyLayer(rules_));
      for (std::size_t band = next_band_++; band < rows_done_.size(); band = next_band_++) {
        if (!fill_band(band, layers, report)) return;
      }
    } catch (...) {
      const std::lock_guard lock(mutex_);
      stopped_ = true;
      advanced_.notify_all();
      throw;
    }
  }

 private:
  bool fill_band(std::size_t band, std::vector<GrundyLayer>& layers, const ProgressReport& report) {
    for (GrundyLayer& layer : layers) layer.clear();
    for (std::size_t first = 0; first < rows_.size(); first += rows_in_stretch) {
      const std::size_t end = std::min(first + rows_in_stretch, rows_.size());
      if (report) report({"Grundy table", cells_done_, rules_.shape.cells_before(rows_.size())});
      if (!wait_for_band_before(band, end)) return false;
      std::uint64_t cells = 0;
      for (std::size_t a = first; a < end; ++a) cells += fill_row(rows_[a], band * width_, layers);
      cells_done_ += cells;
      const std::lock_guard lock(mutex_);
      rows_done_[band] = end;
      advanced_.notify_all();
    }
    return true;
  }

  bool wait_for_band_before(std::size_t band, std::size_t rows) {
    std::unique_lock lock(mutex_);
    advanced_.wait(lock, [&] { return stopped_ || band == 0 || rows_done_[band - 1] >= rows; });
    return !stopped_;
  }

  /// Returns how many cells got a value.
  std::size_t fill_row(GridRow& row, std::size_t first_value, std::vector<GrundyLayer>& layers) {
    const std::size_t columns = rules_.shape.columns;
    const std::size_t first_column = row.a / 64 * 64;
    std::size_t cells = 0;
    for (std::size_t i = 0; i < width_ && row.first_open < columns; ++i) {
      const std::size_t b = layers[i].place(row);
      if (b == columns) continue;
      grid_.set(row.a, b, first_value + i);
      row.filled.mark(b - first_column);
      row.first_open = row.filled.first_unmarked_from(row.first_open - first_column) + first_column;
      ++cells;
    }
    return cells;
  }

  const GridRules rules_;
  GrundyGrid& grid_;
  const std::size_t width_;
  std::vector<GridRow> rows_;
  std::atomic<std::size_t> next_band_ = 0;
  std::atomic<std::uint64_t> cells_done_ = 0;

  std::mutex mutex_;
  std::condition_variable advanced_;
  std::vector<std::size_t> rows_done_;
  bool stopped_ = false;
};

}  // namespace

Integer bytes_to_fill(const Rules& rules, const GridShape& shape, unsigned threads) {
  const GridRules grid_rules(rules, shape);
  const Integer layers = band_width(grid_rules) * useful_threads(shape, threads) + 1;
  return layers * GrundyLayer::bytes_for(grid_rules) + GrundyGrid::bytes_for(shape) +
         shape.cells_before(shape.rows) / 8;
}

std::shared_ptr<const GrundyGrid> fill_grid(const Rules& rules, const GridShape& shape,
                                            unsigned threads, const ProgressReport& report) {
  auto grid = std::make_shared<GrundyGrid>(shape);
  GridFiller filler(rules, *grid);
  std::vector<std::future<void>> helpers;  // each waits for its thread when it is destroyed
  try {
    while (helpers.size() + 1 < useful_threads(shape, threads)) {
      helpers.push_back(std::async(std::launch::async, [&filler] { filler.work({}); }));
    }
  } catch (const std::system_error&) {  // the threads that did start can do it all
  }
  filler.work(report);
  for (std::future<void>& helper : helpers) helper.get();
  return grid;
}

}  // namespace wythoff
