#pragma once

#include <septet/engine.hpp>
#include <septet/ui/anchor.hpp>
#include <septet/ui/font.hpp>
#include <septet/ui/gui.hpp>
#include <septet/ui/labels.hpp>
#include <septet/ui/languages.hpp>
#include <septet/ui/menu.hpp>
#include <septet/ui/options.hpp>
#include <septet/ui/painter.hpp>
#include <septet/ui/style.hpp>
#include <septet/ui/text.hpp>
#include <septet/ui/theme.hpp>
#include <septet/ui/ui_bundle.hpp>
