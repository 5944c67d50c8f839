#include "cli/input.hpp"

#include <unistd.h>

#include "batch/answer_all.hpp"
#include "cli/flags.hpp"
#include "cli/terminal.hpp"
#include "text/characters.hpp"
#include "text/judge_parser.hpp"
#include "text/position_parser.hpp"

namespace wythoff::cli {
namespace {

std::string input_path(const Arguments& arguments) {
  if (arguments.operands().empty()) {
    if (::isatty(STDIN_FILENO) != 0) note("reading from the keyboard; Ctrl-D ends the input");
    return "-";
  }
  const std::string& path = arguments.operands()[0];
  const bool is_numeric =
      digits_length(path) > 0 && path.find_first_not_of("0123456789, ^e+-_") == std::string::npos;
  if (is_numeric && ::access(path.c_str(), F_OK) != 0) {
    throw UsageError(
        concat("there is no file ", quote(path), ", and a position is two arguments, as in 3 5"));
  }
  return path;
}

}  // namespace

void answer_input(const Arguments& arguments, Job job, Output& out,
                  const std::optional<Judge>& judge) {
  arguments.require_operands(0, 2, "two numbers or one file");
  if (arguments.operands().size() == 2) {
    if (judge && judge->has_k()) {
      throw UsageError(concat("a case of ", judge->name, " has a k; give a file, or use -k"));
    }
    job.answer(job.game, {{arguments.operand_number(0), arguments.operand_number(1)}}, out);
    return;
  }
  if (!job.words) job.block_bytes /= 4;  // so that a block's longer answers can be held
  Source source(input_path(arguments));
  if (judge) {
    JudgeParser parser(source.name(), *judge);
    answer_all(source, parser, job, out);
  } else {
    PositionParser parser(source.name(), note, !arguments.has(k_flag));
    answer_all(source, parser, job, out);
  }
}

void print_json_start(const Case& found, Output& out) {
  out.print(R"({"a":")", found.position.a, R"(","b":")", found.position.b, '"');
  if (found.k) out.print(R"(,"k":")", *found.k, '"');
}

void print_json_end(Method method, Output& out) {
  out.line(R"(,"method":")", to_string(method), R"("})");
}

}  // namespace wythoff::cli
