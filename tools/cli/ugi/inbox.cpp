#include "tools/cli/ugi/inbox.hpp"

#include <algorithm>

#include "engine/text.hpp"

namespace ringside::ugi {

Message Message::parse(std::string_view line) {
  constexpr std::string_view kNonBreakingSpace = "\u00A0";
  line = trim(line);
  const std::size_t end = std::min({line.find_first_of(" \t"), line.find(kNonBreakingSpace), line.size()});
  std::string_view rest = trim(line.substr(end));  // not made plain, since it may be a path
  while (take_prefix(rest, kNonBreakingSpace)) rest = trim(rest);
  return {lower_case(line.substr(0, end)), std::string(rest)};
}

bool Inbox::post(Message message) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return closed_ || waiting_.size() < kCapacity; });
  if (closed_) return false;
  waiting_.push_back(std::move(message));
  changed_.notify_all();
  return true;
}

void Inbox::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

std::optional<Message> Inbox::take() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return closed_ || !waiting_.empty(); });
  if (waiting_.empty()) return std::nullopt;
  Message message = std::move(waiting_.front());
  waiting_.pop_front();
  changed_.notify_all();
  return message;
}

Inbox::News Inbox::look_ahead() {
  const std::lock_guard lock(mutex_);
  const auto stop = std::ranges::find_if(
      waiting_, [](const Message& message) { return message.word == "stop" || message.word == "quit"; });

  // An `isready` that follows the `stop` stays, so that its answer follows the `bestmove`.
  const auto pings = std::remove_if(waiting_.begin(), stop,
                                    [](const Message& message) { return message.word == "isready"; });
  News news{.pings = static_cast<int>(stop - pings), .stop = stop != waiting_.end()};
  waiting_.erase(pings, stop);
  news.quiet = closed_ || waiting_.size() >= kCapacity;
  if (news.pings > 0) changed_.notify_all();
  return news;
}

}  // namespace ringside::ugi
