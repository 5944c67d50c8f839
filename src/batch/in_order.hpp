#pragma once

#include "batch/answerer.hpp"
#include "text/cases.hpp"

namespace wythoff {

/// The one true reading of the input, in order. Only this reports errors and prints.
struct InOrder {
  InOrder(Parser& reader, const Job& job, Output& output)
      : parser(reader),
        out(output),
        answerer(job),
        splicer(parser, [this](std::string_view text) { answerer.answer(parser, text, out); }) {}
  InOrder(const InOrder&) = delete;
  InOrder& operator=(const InOrder&) = delete;

  Parser& parser;
  Output& out;
  Answerer answerer;
  Splicer splicer;
};

}  // namespace wythoff
