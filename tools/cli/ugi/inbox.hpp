#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

namespace ringside::ugi {

/// A line cut after its first word.
struct Message {
  static Message parse(std::string_view line);

  std::string word;  ///< in lower case
  std::string rest;
  std::optional<std::string> fault;  ///< why the line could not be read
};

/// Commands on their way from the thread that reads them to the thread that obeys them, in order. A search
/// looks ahead in here, so a `stop` cannot be lost by arriving before its search has begun.
class Inbox {
 public:
  struct News {
    int pings = 0;       ///< the `isready` commands that were taken out, to be answered now
    bool stop = false;   ///< a `stop` or `quit` is waiting
    bool quiet = false;  ///< no more commands can come during this search
  };

  /// Waits while the inbox is full. Returns false if it is closed.
  bool post(Message message);

  /// Takes no more. What is waiting can still be taken out.
  void close();

  /// Waits for the next command. Nothing once the inbox is closed and empty.
  std::optional<Message> take();

  /// What a running search needs to know.
  News look_ahead();

 private:
  static constexpr std::size_t kCapacity = 256;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Message> waiting_;
  bool closed_ = false;
};

}  // namespace ringside::ugi
