#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "core/base/task.h"

namespace epf {

/// Calls `advance` on the items in order, on all cores, until the task's slice is over. `advance`
/// tells whether there was anything to do: an item that is finished does not use up the slice.
template <class Item, class Advance>
void advanceOnAllCores(std::vector<Item>& items, const Task& task, const Advance& advance) {
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t k = next++; k < items.size(); k = next++) {
      if (advance(items[k]) && task.sliceIsOver()) return;
    }
  };
  std::vector<std::future<void>> threads(std::max(1U, std::thread::hardware_concurrency()));
  for (auto& thread : threads) thread = std::async(std::launch::async, work);
  for (auto& thread : threads) thread.get();
}

}  // namespace epf
