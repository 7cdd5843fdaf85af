#include <fmt/core.h>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/api/routes.hpp"

namespace ringside {
namespace {

constexpr std::size_t kListLength = 100;

const char* stored_noun(Stored kind) { return kind == Stored::game ? "game" : "study"; }

}  // namespace

Json read_stored(const Storage& storage, Id id, Stored kind) {
  if (const std::optional<std::string> text = storage.read(id)) {
    Json file = read_json(TextReader::from_bytes(*text, "game " + id_text(id)));
    if (file.contains("study") == (kind == Stored::study)) return file;
  }
  throw Refusal(Status::not_found,
                fmt::format("there is no {} with the id {}", stored_noun(kind), id_text(id)));
}

Json list_stored(const Call& call, Stored kind, Json (*summary)(Id, const Json&)) {
  if (call.name.size() > 9 || call.name.find_first_not_of("0123456789") != std::string::npos)
    throw InputError(quote(call.name) + " is not a place in the list");
  const std::size_t first = call.name.empty() ? 0 : std::stoul(call.name);
  Json listed = Json::array();
  Json damaged = Json::array();
  std::size_t count = 0;
  for (const Id id : call.api.storage.ids()) {
    if (count > first + kListLength) break;
    try {
      Json entry = summary(id, read_stored(call.api.storage, id, kind));
      if (count >= first && listed.size() < kListLength) listed.push_back(std::move(entry));
      ++count;
    } catch (const InputError& error) {
      if (count >= first) damaged.push_back({{"id", id_text(id)}, {"error", error.what()}});
    } catch (const Refusal&) {
      continue;  // of the other kind, or deleted meanwhile
    }
  }
  return {{kind == Stored::game ? "games" : "studies", listed},
          {"damaged", damaged},
          {"more", count > first + kListLength}};
}

Json delete_stored(const Call& call, Stored kind) {
  call.api.storage.exclusively([&] {
    try {
      read_stored(call.api.storage, call.id(), kind);
    } catch (const InputError&) {  // a damaged file is of either kind
    }
    call.api.storage.remove(call.id());
  });
  return Json::object();
}

}  // namespace ringside
