-- Replace a person's notes if they are still at the version that was read. Gives what now stands.
local notes = KEYS[1]
local version, text = unpack(ARGV)

if (redis.call('HGET', notes, 'version') or '0') == version then
  redis.call('HSET', notes, 'version', version + 1, 'text', text)
end
return redis.call('HMGET', notes, 'version', 'text')
