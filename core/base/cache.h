#pragma once

#include <algorithm>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <typeindex>
#include <utility>

#include "core/base/task.h"

namespace epf {

/// Keeps the last few results of each computation under their inputs, for any number of threads.
/// Threads that ask for the same result wait for one another; all others go on.
class Cache {
 public:
  template <class Key, class State>
  struct Entry {
    explicit Entry(Key inputs) : key(std::move(inputs)) {}
    const Key key;
    std::mutex mutex;
    std::optional<State> state;
  };

  /// The entry for `key` among those of the computation `Tag`, which keeps at most `keep`.
  template <class Tag, class State, class Key>
  std::shared_ptr<Entry<Key, State>> entry(Key key, std::size_t keep) {
    const std::scoped_lock lock(mutex_);
    auto& shelf = shelves_[typeid(Tag)];
    const auto found = std::ranges::find_if(shelf, [&](const std::shared_ptr<void>& held) {
      return static_cast<const Entry<Key, State>*>(held.get())->key == key;
    });
    if (found == shelf.end()) {
      shelf.push_front(std::make_shared<Entry<Key, State>>(std::move(key)));
    } else {
      shelf.splice(shelf.begin(), shelf, found);
    }
    if (shelf.size() > keep) shelf.pop_back();
    return std::static_pointer_cast<Entry<Key, State>>(shelf.front());
  }

 private:
  std::mutex mutex_;
  std::map<std::type_index, std::list<std::shared_ptr<void>>> shelves_;
};

/// What every derived result needs beside its inputs. The lambda given to `remember` or `resume`
/// identifies the computation, and `key` must hold everything that it reads.
struct Work {
  Cache& cache;
  Task& task;

  template <class Key, class Compute>
  auto remember(Key key, Compute compute, std::size_t keep = 6) const {
    using Value = decltype(compute());
    const auto entry = cache.entry<Compute, Value>(std::move(key), keep);
    const std::scoped_lock lock(entry->mutex);
    if (!entry->state) entry->state.emplace(compute());
    return std::shared_ptr<const Value>(entry, &*entry->state);
  }

  /// Advances a run for the rest of the task's slice and gives its result so far. A run has
  /// `advance(task)`, `progress()` and `result()`.
  template <class Key, class Start>
  auto resume(Key key, Start start, std::size_t keep = 6) const {
    using Run = decltype(start());
    using Result = std::decay_t<decltype(std::declval<Run>().result())>;
    struct State {
      Run run;
      std::shared_ptr<const Result> snapshot;
    };
    const auto entry = cache.entry<Start, State>(std::move(key), keep);
    const std::scoped_lock lock(entry->mutex);
    if (!entry->state) entry->state.emplace(State{start(), nullptr});
    State& state = *entry->state;
    if (!state.snapshot || (state.run.progress() < 1 && !task.sliceIsOver())) {
      state.run.advance(task);
      state.snapshot = std::make_shared<const Result>(state.run.result());
    }
    task.reportProgress(state.run.progress());
    return state.snapshot;
  }
};

/// Runs a resumable computation to its end.
template <class Run>
auto finished(Run run) {
  run.advance(Task());
  return run.result();
}

}  // namespace epf
