#include "core/base/files.h"
#include "core/formats/content/live_database.h"
#include "tests/support/matchers.h"
#include "tests/support/process.h"
#include "tests/support/world_sql.h"

#include <nlohmann/json.hpp>

#include <random>
#include <thread>

namespace sweepscope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(DatabaseAddresses, HaveDefaultsAndNeverAPassword) {
    using formats::parse_database_address;
    EXPECT_EQ(to_string(parse_database_address("MySQL://db.example")), "mysql://db.example:3306/ace_world");
    EXPECT_EQ(parse_database_address("mariadb://ace@[::1]:33/w"), (formats::DatabaseAddress{"ace", "::1", 33, "w"}));
    EXPECT_THAT([] { parse_database_address("mysql://db.example:99999"); }, fails_with("looks like"));
    for (const char* text : {"mysql://ace:hunter2@db.example/w", "mysql://db.example/w?password=hunter2"}) {
        EXPECT_THAT([text] { parse_database_address(text); },
                    testing::ThrowsMessage<Error>(testing::AllOf(HasSubstr("password"), Not(HasSubstr("hunter2")))));
    }
}

#ifndef _WIN32
/// A MariaDB of its own, which listens only on a socket in its own folder and reads none of the machine's settings.
class PrivateServer {
public:
    PrivateServer() {
        const std::string options =
            "--no-defaults --datadir=" + to_utf8(folder_ / "data") + " --innodb-log-file-size=4M";
        std::filesystem::create_directories(folder_);
        shell("mariadb-install-db " + options +
              " --skip-test-db --skip-name-resolve --auth-root-authentication-method=normal");
        server_ = std::jthread([this, options] {
            shell("timeout 300 /usr/sbin/mariadbd " + options +
                  " --skip-networking --user=\"$(id -un)\" "
                  "--innodb-flush-log-at-trx-commit=0 --socket=" +
                  socket());
        });
        for (int tries = 0; tries < 600 && execute("SELECT 1").status != 0; ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }
    ~PrivateServer() {
        stop();
        std::filesystem::remove_all(folder_);
    }

    std::string socket() const { return to_utf8(folder_ / "socket"); }
    ProcessResult execute(const std::string& sql) const {
        return shell("mariadb --no-defaults -u root --socket=" + socket(), sql);
    }
    void stop() {
        if (server_.joinable()) {
            execute("SHUTDOWN");
            server_.join();
        }
    }

private:
    static ProcessResult shell(const std::string& command, std::string_view input = {}) {
        return run_program("/bin/sh", {"-c", command}, input);
    }

    // A socket's path is short, and the server's scripts cannot take a space.
    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / fmt::format("sweepscope-db-{}", std::random_device()());
    std::jthread server_;
};

/// The command line, with a home folder of its own and perhaps a password in its environment.
ProcessResult run_at_home(const ScratchFolder& home, const std::string& password, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(),
                     {"-i", "HOME=" + to_utf8(home.path()), to_utf8(program_path("sweepscope-cli"))});
    if (!password.empty()) {
        arguments.insert(arguments.begin() + 1, "MYSQL_PWD=" + password);
    }
    return run_program("/usr/bin/env", arguments);
}

void expect_same_as_the_dump(const std::string& address) {
    const ScratchFolder home;
    const auto wanted =
        nlohmann::json::parse(run_cli({"spawns", to_utf8(content_sample("dump.sql")), "--check", "--json"}).out);
    const ProcessResult live = run_at_home(home, "hunter2", {"spawns", address, "--check", "--json"});
    EXPECT_EQ(nlohmann::json::parse(live.out)["instances"], wanted["instances"]) << live.err;
    EXPECT_EQ(nlohmann::json::parse(live.out)["weenies"], wanted["weenies"]);

    const ProcessResult refused = run_at_home(home, "hunter3", {"spawns", address});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("Access denied"));
    EXPECT_THAT(live.out + live.err + refused.err, Not(HasSubstr("hunter")));

    home.write(".my.cnf", "[client]\npassword=hunter2\n");
    EXPECT_THAT(run_at_home(home, "", {"spawns", address, to_utf8(content_sample("door-turned.sql"))}).out,
                HasSubstr("13 instances"));
}

TEST(LiveDatabase, GivesWhatItsDumpDoesAndSaysWhenItHasGoneAway) {
    PrivateServer server;
    const ProcessResult loaded =
        server.execute("CREATE DATABASE ace_world; USE ace_world; CREATE USER ace@localhost IDENTIFIED BY 'hunter2';"
                       "GRANT SELECT ON ace_world.* TO ace@localhost;\n" +
                       read_file(content_sample("dump.sql")));
    ASSERT_EQ(loaded.status, 0) << loaded.err;
    const std::string address = "mysql://ace@localhost/ace_world?socket=" + server.socket();
    expect_same_as_the_dump(address);

    server.execute("USE ace_world; ALTER TABLE landblock_instance ADD variation_Id int, ADD note text;" +
                   instance_sql(0x70140000, 90001, 0x014001B1, "123.456789, -80, 0") +
                   "UPDATE landblock_instance SET variation_Id = 2, note = 'it''s' WHERE guid = 0x70140000;");
    const auto database = formats::open_live_database({formats::parse_database_address(address), "hunter2"}, 2);
    const formats::Instance door = database->instances_in({0x0140}).instances.at(0);
    EXPECT_EQ(door.origin.x, 123.456789f);
    EXPECT_THAT(door.others, testing::Contains(testing::Pair("note", "'it\\'s'")));
    EXPECT_THAT(database->weenies_named("OGRE"), testing::ElementsAre(90003, 90006));
    EXPECT_THAT(database->weenies_named("' OR 1 -- {}"), testing::IsEmpty());

    server.stop();
    EXPECT_THAT([&] { database->instances_in({0x4040}); }, fails_with("ace_world", "gone away"));
}
#endif

} // namespace
} // namespace sweepscope::test
