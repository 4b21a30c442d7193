if(WIN32)
    install(TARGETS rookery rookery-cli DESTINATION .)
    return()
endif()

set(CMAKE_INSTALL_DOCDIR share/doc/rookery)
include(GNUInstallDirs)
set(resources ${PROJECT_SOURCE_DIR}/resources)

add_custom_target(manuals)
add_dependencies(rookery manuals)
function(install_gzipped source destination)
    cmake_path(GET source FILENAME name)
    add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9nc ${source} > ${name}.gz DEPENDS ${source})
    target_sources(manuals PRIVATE ${name}.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

install(TARGETS rookery rookery-cli)
install(FILES ${resources}/rookery.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${resources}/org.rookery.Rookery.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${resources}/icons/rookery.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${resources}/icons/rookery.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
foreach(program rookery rookery-cli)
    install_gzipped(${resources}/${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${resources}/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME ${program})
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${resources}/rookery.service
    DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

include(deb/Deb.cmake)
