"""Files and text boxes, through the real process."""


async def test_an_entry_is_typed_in_exported_and_imported_again(stage, fight):
    discord = stage.discord
    discord.keep_files = True
    shown = discord.slash(fight.gm, fight.channel, "catalog add", kind="orb")
    await shown.answer()
    await discord.submit(fight.gm, shown, "Comet", "Комета", "throughput = 2\nceiling = 6").answer()

    exported = discord.slash(fight.gm, fight.channel, "catalog export")
    await exported.answer()
    (file,) = exported.uploads
    assert "Комета" in file.data.decode()
    assert "Entries read from the file: 1" in (await fight.ask("catalog import", file=file)).content
