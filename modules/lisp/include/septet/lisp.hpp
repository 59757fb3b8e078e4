#pragma once

#include <septet/engine.hpp>
#include <septet/lisp/parser.hpp>
#include <septet/lisp/prompt.hpp>
#include <septet/lisp/scripts.hpp>
#include <septet/lisp/states.hpp>
