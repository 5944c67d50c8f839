#include "platform/workspace.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>

#include "platform/files.hpp"

namespace wythoff::platform {

namespace fs = std::filesystem;

Workspace::Workspace(std::string input, std::string output)
    : input_(std::move(input)), output_(std::move(output)) {
  std::string folder = fs::temp_directory_path() / "wythoff-XXXXXX";
  if (::mkdtemp(folder.data()) == nullptr) throw IoError("create", folder, errno);
  folder_ = folder;
  std::error_code error;  // the program reports a file that it needs and cannot find
  for (const fs::directory_entry& entry : fs::directory_iterator(fs::current_path(error), error)) {
    const fs::path name = entry.path().filename();
    if (name != input_ && name != output_) fs::create_symlink(entry.path(), folder_ / name, error);
  }
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);  // removes a link, and not what it leads to
}

Execution Workspace::execute(std::vector<std::string> command, std::string_view input,
                             Clock::duration timeout, std::size_t most_output) const {
  for (std::string& word : command) {
    if (word.starts_with("../")) word = fs::absolute(word);
  }
  fs::remove(folder_ / output_);
  if (!(std::ofstream(folder_ / input_, std::ios::binary) << input << std::flush)) {
    throw IoError("write to", (folder_ / input_).string(), errno);
  }
  Execution run = platform::execute(command, "", timeout, most_output, folder_);
  std::ifstream output(folder_ / output_, std::ios::binary);
  run.output.resize(most_output + 1);
  output.read(run.output.data(), std::ssize(run.output));
  run.output.resize(static_cast<std::size_t>(output.gcount()));
  if (run.output.size() > most_output) run.ending = Execution::Ending::flooded;
  run.read_input = true;  // not every file system would show that it was not
  return run;
}

}  // namespace wythoff::platform
