#pragma once

#include "cli/arguments.hpp"
#include "text/judge.hpp"

namespace wythoff::cli {

inline constexpr Flag judge_flag{"--judge", "NAME", "use a judge's format, such as poj1067", false,
                                 judge_names};

/// The judge that --judge names, if it is given.
inline std::optional<Judge> judge_from(const Arguments& arguments) {
  const std::optional<std::string> name = arguments.text(judge_flag);
  return name ? std::optional(find_judge(*name)) : std::nullopt;
}

}  // namespace wythoff::cli
