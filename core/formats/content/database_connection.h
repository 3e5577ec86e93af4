// A DatabaseConnection asks questions of a live database, in a session that the server keeps from writing.
#pragma once

#include "core/formats/content/database_address.h"

#include <memory>
#include <vector>

struct st_mysql; // NOLINT(readability-identifier-naming): the connector's name

namespace sweepscope::formats {

/// For one thread at a time. Each member throws an Error that names the database if it does not answer in time.
class DatabaseConnection {
public:
    explicit DatabaseConnection(DatabaseLogin login);

    /// Each row's columns, with NULL as empty text.
    std::vector<std::vector<std::string>> select(const std::string& query);

    /// For messages. It holds neither the user nor a folder.
    const std::string& name() const { return name_; }

private:
    void connect(std::string_view trouble);
    [[noreturn]] void refuse(std::string_view what);

    DatabaseLogin login_;
    std::string name_;
    std::unique_ptr<st_mysql, void (*)(st_mysql*)> connection_;
    /// Once it has gone away, nothing waits for it again.
    std::string failure_;
};

} // namespace sweepscope::formats
