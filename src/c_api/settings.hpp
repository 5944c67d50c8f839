#pragma once

#include <wythoff/game.hpp>

namespace wythoff::c_api {

/// The game that settings such as "k=1" and "misere" describe. Errors start with the setting.
Game game_from(std::span<const char* const> settings);

}  // namespace wythoff::c_api
