#pragma once

// Threads for `Scene::each_parallel`, from oneTBB.

#include <septet/parallel/executor.hpp>
