#include "engine/host/PciBus.h"

#include "engine/host/SystemFiles.h"

#include <QDir>

namespace rookery {

Vendor vendorWithId(unsigned id)
{
    const auto vendor = static_cast<Vendor>(id);
    return nameOf(vendor).isEmpty() ? Vendor::Other : vendor;
}

QString nameOf(Vendor vendor)
{
    switch (vendor) {
    case Vendor::Amd:
        return "AMD";
    case Vendor::Nvidia:
        return "NVIDIA";
    case Vendor::Intel:
        return "Intel";
    default:
        return {};
    }
}

QList<PciCard> graphicsCards(const QString& root)
{
    constexpr unsigned displayClass = 0x03;
    QList<PciCard> cards;
    const QDir bus(root + "/sys/bus/pci/devices");
    for (const QString& address : bus.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        const QString folder = bus.filePath(address);
        const Vendor vendor = vendorWithId(readSystemValue(folder + "/vendor").toUInt(nullptr, 16));
        if (vendor == Vendor::Other ||
            readSystemValue(folder + "/class").toUInt(nullptr, 16) >> 16 != displayClass)
            continue;
        PciCard card{.address = address,
                     .vendor = vendor,
                     .driver = QFileInfo(QFileInfo(folder + "/driver").symLinkTarget()).fileName()};
        for (const QString& node : QDir(folder + "/drm").entryList({"renderD*"}, QDir::Dirs)) {
            const QFileInfo file(root + "/dev/dri/" + node);
            card.accessDenied = file.exists() && !file.isWritable();
        }
        cards << card;
    }
    return cards;
}

} // namespace rookery
