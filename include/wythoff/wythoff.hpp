// The whole library.
#pragma once

#include <wythoff/errors.hpp>
#include <wythoff/game.hpp>
#include <wythoff/integer.hpp>
#include <wythoff/version.hpp>
