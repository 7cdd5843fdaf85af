#pragma once

#include <cstddef>

// What the module asks of the JavaScript around it. imports.js binds each to a method of `Module.host`.
extern "C" {

/// A copy of a data file, such as "gyges.net", in memory from `malloc`. Null if it is not at hand.
char* host_data_file(const char* name, std::size_t* size);

/// Likewise, as JSON: for "ids" their list, and for an id its text or null.
char* host_stored(const char* key);

/// How many threads may start.
int host_helpers();

// Only for the thread that was asked.
bool host_cancelled();
bool host_others_wait();
void host_report(const char* progress_json);
}
