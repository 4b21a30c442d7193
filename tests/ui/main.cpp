#include "tests/support/Support.h"
#include "ui/Theme.h"

#include <QApplication>

int main(int argc, char** argv)
{
    testing::InitGoogleMock(&argc, argv);
    rookery::test::isolateEnvironment();
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    rookery::ui::applyTheme(false);
    return RUN_ALL_TESTS();
}
