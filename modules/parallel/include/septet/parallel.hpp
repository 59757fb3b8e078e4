#pragma once

// Threads for `Scene::each_parallel` and the motion systems, from oneTBB.

#include <septet/engine.hpp>
#include <septet/parallel/executor.hpp>
