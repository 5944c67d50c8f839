#include "text/json.hpp"

#include <nlohmann/json.hpp>

namespace wythoff {

using nlohmann::ordered_json;

Json::Json() : object_(std::make_shared<ordered_json>(ordered_json::object())) {}

Json::Json(const Position& position) : Json() { number("a", position.a).number("b", position.b); }

Json& Json::number(std::string_view key, const Integer& value) {
  return text(key, value.to_string());
}

Json& Json::numbers(std::string_view key, const std::vector<Integer>& values) {
  ordered_json& array = (*object_)[std::string(key)] = ordered_json::array();
  for (const Integer& value : values) array.push_back(value.to_string());
  return *this;
}

Json& Json::text(std::string_view key, std::string_view value) {
  (*object_)[std::string(key)] = value;
  return *this;
}

Json& Json::boolean(std::string_view key, bool value) {
  (*object_)[std::string(key)] = value;
  return *this;
}

Json& Json::object(std::string_view key, const Json& value) {
  (*object_)[std::string(key)] = *value.object_;
  return *this;
}

Json& Json::objects(std::string_view key, const std::vector<Json>& values) {
  ordered_json& array = (*object_)[std::string(key)] = ordered_json::array();
  for (const Json& value : values) array.push_back(*value.object_);
  return *this;
}

std::string Json::dump() const {
  return object_->dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

}  // namespace wythoff
