"""What happens to the club's server, and other servers that its people never joined."""

import copy

import discord
from simcord.backend import serializers

from tests.support.club import Club

MINUTE = 60
DAY = 24 * 60 * MINUTE


def another_server(club):
    other = Club(club.env, club.database, club.seeds)
    other.people = club.people | {"GM": other.gm}
    return other


def manager(club, name):
    """Somebody with Manage Server who is nobody's GM."""
    person = club[name]
    role = club.guild.create_role(name, permissions=discord.Permissions(manage_guild=True))
    club.env.backend.add_member_role(club.guild.id, person.id, role.id)
    return person


async def thread(club, name="north"):
    made = club.env.backend.create_thread(club.channel.id, name, club.gm.id)
    await club.env.settle()
    return next(each for each in club.channel.threads if each.id == made.id)


async def delete(club, channel):
    club.env.backend.delete_channel(channel.id)
    await club.env.settle()


async def new_channel(club, name="ground"):
    club.channel = club.guild.create_text_channel(name)
    await club.env.settle()


def remove_bot(club):
    """Gives the function that invites it back. SimCord forgets a server that the bot has left."""
    backend = club.env.backend
    guild, channels, messages = backend.guilds[club.guild.id], copy.copy(backend.channels), copy.copy(backend.messages)
    backend.remove_guild(guild.id)

    def invite():
        backend.guilds[guild.id] = guild
        backend.channels.update(channels)
        backend.messages.update(messages)
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))

    return invite
