#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <thread>

#include "search/core/limits.hpp"

namespace ringside {

/// What one search may spend, shared by its threads. The search may be cut into phases that have smaller
/// allowances of their own; only the thread that made the budget begins a phase, while no other is running.
class Budget {
 public:
  static constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max() / 2;

  explicit Budget(const Limits& limits);

  /// Lets the search go on until it has used `nodes` more, or `share` of the whole budget more.
  void begin_phase(std::uint64_t nodes = kNoLimit, double share = 1);

  /// Tells every thread to return.
  void end_phase() { stopped_.store(true, std::memory_order_relaxed); }

  bool stopped() const { return stopped_.load(std::memory_order_relaxed); }

  /// Whether a limit of the whole search is reached, or the pause.
  bool spent() const { return spent_.load(std::memory_order_relaxed) || paused(); }

  /// Makes the budget seem spent once that `share` of it has gone, until the next call; 1 is for never. Only
  /// between phases.
  void pause_at(double share) {
    pause_share_ = share;
    paused_.store(false, std::memory_order_relaxed);
  }

  bool paused() const { return paused_.load(std::memory_order_relaxed); }

  /// The same, after a look at the time. For work that counts no nodes.
  bool runs_out() {
    book(0);
    return spent();
  }

  /// With a clock, the part of this move's fair share of time that has gone; otherwise 0.
  double clock_used() const { return seconds() / fair_seconds_; }

  /// The part of the nodes or of the time that has gone, whichever is more.
  double share_used() const;

  /// Whether so many nodes are likely to fit in that `share` of the whole budget.
  bool affords(std::uint64_t nodes, double share) const;

  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  double seconds() const;

  /// Has the first thread call `report` a few times a second.
  void on_heartbeat(std::function<void()> report) { heartbeat_ = std::move(report); }

  /// Books nodes, checks the limits, and returns how many more a thread may use before it books again.
  std::uint64_t book(std::uint64_t nodes);

 private:
  bool poll(double now);

  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  const std::thread::id owner_ = std::this_thread::get_id();
  std::function<bool()> cancelled_;
  std::function<void()> heartbeat_;
  std::uint64_t max_nodes_;
  double max_seconds_;
  double fair_seconds_;
  std::uint64_t phase_nodes_ = 0;
  double phase_seconds_ = 0;
  double pause_share_ = 1;
  double next_poll_ = 0;
  double next_heartbeat_;
  std::atomic<std::uint64_t> nodes_{0};
  std::atomic<bool> stopped_{false};
  std::atomic<bool> spent_{false};
  std::atomic<bool> paused_{false};
};

/// One thread's way of counting nodes within one phase, without touching shared memory for each.
class NodeCounter {
 public:
  explicit NodeCounter(Budget& budget) : budget_(budget) { book(); }
  NodeCounter(const NodeCounter&) = delete;
  NodeCounter& operator=(const NodeCounter&) = delete;
  ~NodeCounter() { book(); }

  /// Counts a node, or says that the thread must stop instead. Once stopped, it stays so.
  bool tick() {
    if (unbooked_ >= allowance_) book();
    if (stopped_) return true;
    ++unbooked_;
    return false;
  }

  /// Results computed since this became true are worthless.
  bool stopped() const { return stopped_; }

  std::uint64_t nodes() const { return booked_ + unbooked_; }

  void book() {
    allowance_ = budget_.book(unbooked_);
    booked_ += unbooked_;
    unbooked_ = 0;
    stopped_ = stopped_ || allowance_ == 0;
  }

 private:
  Budget& budget_;
  std::uint64_t booked_ = 0;
  std::uint64_t unbooked_ = 0;
  std::uint64_t allowance_ = 0;
  bool stopped_ = false;
};

}  // namespace ringside
