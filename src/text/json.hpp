#pragma once

#include <wythoff/explanation.hpp>

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace wythoff {

/// One object of JSON Lines, with its keys in the order added. Integers become strings, since most
/// readers of JSON would round them.
class Json {
 public:
  Json();
  /// Starts with the keys `a` and `b`.
  explicit Json(const Position& position);

  Json& number(std::string_view key, const Integer& value);
  Json& numbers(std::string_view key, const std::vector<Integer>& values);
  Json& text(std::string_view key, std::string_view value);
  Json& boolean(std::string_view key, bool value);
  Json& object(std::string_view key, const Json& value);
  Json& objects(std::string_view key, const std::vector<Json>& values);
  Json& method(Method method) { return text("method", to_string(method)); }

  [[nodiscard]] std::string dump() const;

 private:
  std::shared_ptr<nlohmann::ordered_json> object_;  // hides a header that is slow to compile
};

/// Lets `concat` and `Output` take an object.
inline void append(std::string& text, const Json& json) { text += json.dump(); }

}  // namespace wythoff
