// A TLS pool on loopback, for checking a packaged program. Prints its URL and fingerprint, and serves X11.

#include "tests/support/FakePool.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    rookery::test::FakePool pool;
    const QString fingerprint = pool.useTls("first");
    std::cout << pool.settings().url.toStdString() << ' ' << fingerprint.toStdString() << std::endl;
    return QCoreApplication::exec();
}
